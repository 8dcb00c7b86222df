AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Deucejack, Blackjack and Acey Deucey with provable deals and an exact coach

Parameters:
  Architecture:
    Description: arm64 costs less. Use x86_64 for `sam local` on an x86 machine.
    Type: String
    AllowedValues: [arm64, x86_64]
    Default: arm64
  MonthlyLimit:
    Description: >-
      The site pauses once a month's use has cost about this many dollars. 0 means no limit,
      and since the API is open to anyone, abuse could then cost thousands.
    Type: Number
    MinValue: 0
    Default: 25
  RateLimit:
    Description: Requests a second for most routes, shared by all players. 10 suits a class of 30.
    Type: Number
    MinValue: 1
    Default: 10
  MoveRateLimit:
    Description: The same, for the routes that take most of a game's moves. 25 suits a class of 30.
    Type: Number
    MinValue: 1
    Default: 25
  BurstLimit:
    Description: Requests that each of the players' routes takes at once, before its rate applies.
    Type: Number
    MinValue: 1
    Default: 30
  Memory:
    Description: Megabytes for each function. More starts faster, but a new account may allow only 512.
    Type: Number
    MinValue: 256
    MaxValue: 10240
    Default: 512
  DomainName:
    Description: The site's own name, such as cards.example.com. Optional, and needs CertificateArn.
    Type: String
    AllowedPattern: ^$|^([a-z0-9-]+\.)+[a-z0-9-]+$
    ConstraintDescription: must be a name in lower case, with no https://
    Default: ""
  CertificateArn:
    Description: An ACM certificate for DomainName. CloudFront takes them only from us-east-1.
    Type: String
    AllowedPattern: ^$|^arn:aws:acm:us-east-1:\d{12}:certificate/.+$
    ConstraintDescription: must be the ARN of an ACM certificate in us-east-1
    Default: ""
  HostedZoneId:
    Description: The Route 53 zone in which to make DomainName's alias records. Optional.
    Type: String
    AllowedPattern: ^$|^Z[A-Z0-9]{1,31}$
    ConstraintDescription: must be a zone's id alone, such as Z0123456789ABCDEFGHIJ
    Default: ""
  AlarmEmail:
    Description: Where alarms are sent. Optional.
    Type: String
    AllowedPattern: ^$|^[^@\s]+@[^@\s]+$
    Default: ""
  LogRetentionDays:
    Description: How long function logs and access logs are kept.
    Type: Number
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
    Default: 14
  Dashboard:
    Description: false leaves out the dashboard, and the alarms on throttles and latency.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "true"
  # SAM's own words. Given an !If instead, it would let every role write to X-Ray even when off.
  Tracing:
    Description: Active has Lambda send a sample of its runs to X-Ray.
    Type: String
    AllowedValues: [Active, Disabled]
    ConstraintDescription: must be Active or Disabled
    Default: Disabled
  UseKeptTable:
    Description: true takes up the table that an earlier stack of this name left behind.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  PermissionsBoundary:
    Description: The name of an IAM policy that bounds every function's role. Optional.
    Type: String
    Default: ""

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.
  ZoneNeedsDomain:
    RuleCondition: !Not [!Equals [!Ref HostedZoneId, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref DomainName, ""]]
        AssertDescription: HostedZoneId needs DomainName.

Conditions:
  HasLimit: !Not [!Equals [!Ref MonthlyLimit, "0"]]
  HasDomain: !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
  HasZone: !Not [!Equals [!Ref HostedZoneId, ""]]
  HasDashboard: !Equals [!Ref Dashboard, "true"]
  HasBoundary: !Not [!Equals [!Ref PermissionsBoundary, ""]]
  CreatesTable: !Equals [!Ref UseKeptTable, "false"]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    Handler: app.handler
    PermissionsBoundary: !If
      - HasBoundary
      - !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:policy/${PermissionsBoundary}
      - !Ref AWS::NoValue
    Layers: [!Ref EngineLayer]
    MemorySize: !Ref Memory
    Timeout: 15 # outlasts the storage deadline and one more call, so failures get our 503
    Tracing: !Ref Tracing
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
    Environment:
      Variables:
        DEUCEJACK_TABLE: !Sub ${AWS::StackName}-games
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        # Empty means AWS itself. Declared because `sam local` can override only what is declared.
        AWS_ENDPOINT_URL_DYNAMODB: ""

Resources:
  # ---------------------------------------------------------------- The API

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      CorsConfiguration:
        AllowOrigins: ["*"]
        AllowMethods: [GET, POST]
        AllowHeaders: [Content-Type, Idempotency-Key, X-Host-Key, X-Session-Id]
        ExposeHeaders: [Content-Disposition, Idempotent-Replayed, Retry-After, X-Request-Id, X-Session-Id]
        MaxAge: 86400
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RateLimit
        ThrottlingBurstLimit: !Ref BurstLimit
      # The spending guard and the local gateway read these too. docs/costs.md gives the reasons.
      RouteSettings:
        # A whole class calls one of these for most of its moves.
        POST /acey/bet: {ThrottlingRateLimit: !Ref MoveRateLimit, ThrottlingBurstLimit: !Ref BurstLimit}
        POST /acey/deal: {ThrottlingRateLimit: !Ref MoveRateLimit, ThrottlingBurstLimit: !Ref BurstLimit}
        POST /casino/move: {ThrottlingRateLimit: !Ref MoveRateLimit, ThrottlingBurstLimit: !Ref BurstLimit}
        POST /challenge/answer: {ThrottlingRateLimit: !Ref MoveRateLimit, ThrottlingBurstLimit: !Ref BurstLimit}
        # These are seldom needed, and solving or erasing can hold a function for seconds.
        POST /challenge/create: {ThrottlingRateLimit: 1, ThrottlingBurstLimit: 3}
        POST /challenge/key: {ThrottlingRateLimit: 1, ThrottlingBurstLimit: 10}
        POST /challenge/code: {ThrottlingRateLimit: 1, ThrottlingBurstLimit: 10}
        POST /challenge/remove: {ThrottlingRateLimit: 2, ThrottlingBurstLimit: 10}
        POST /challenge/close: {ThrottlingRateLimit: 1, ThrottlingBurstLimit: 10}
        POST /challenge/delete: {ThrottlingRateLimit: 1, ThrottlingBurstLimit: 5}
        POST /session/delete: {ThrottlingRateLimit: 2, ThrottlingBurstLimit: !Ref BurstLimit}
        # Each stretches a code with scrypt, and the second is where codes could be guessed.
        POST /progress/code: {ThrottlingRateLimit: 2, ThrottlingBurstLimit: 30}
        POST /progress/join: {ThrottlingRateLimit: 2, ThrottlingBurstLimit: 30}
      AccessLogSettings:
        DestinationArn: !GetAtt VendedAccessLogs.Arn
        # The route key stands in for the URL, whose query can hold a session id.
        Format: >-
          {"requestId": "$context.requestId", "time": "$context.requestTime",
          "route": "$context.routeKey", "status": $context.status,
          "ms": "$context.responseLatency", "error": "$context.error.responseType",
          "invocation_id": "$context.awsEndpointRequestId"}

  EngineLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: layers}
    Properties:
      LayerName: !Sub ${AWS::StackName}-EngineLayer # or every stack would share one name
      ContentUri: layers/engine
      CompatibleRuntimes: [python3.13]
      RetentionPolicy: Delete

  # Only the functions that solve add this. It runs on either Architecture.
  NumPyLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, ProjectRootDirectory: layers}
    Properties:
      LayerName: !Sub ${AWS::StackName}-NumPyLayer
      ContentUri: layers/numpy
      CompatibleRuntimes: [python3.13]
      RetentionPolicy: Delete

  # ---------------------------------------------------------------- Sessions

  SessionFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/session
      Policies: [!Ref ReadSessions, !Ref WriteSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /session}}

  HistoryFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/history
      Policies: [!Ref ReadSessions, !Ref ReadHistory]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /history}}

  # ---------------------------------------------------------------- Blackjack

  JackStartFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_start
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /jack/start}}

  JackHitFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_hit
      Policies: [!Ref ReadSessions, !Ref WriteSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /jack/move/hit}}

  JackStandFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_stand
      Policies: [!Ref ReadSessions, !Ref WriteSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /jack/move/stand}}

  JackWonFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_won
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /jack/won}}

  JackStateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_state
      Policies: [!Ref ReadSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /jack/state}}

  JackPossibleMovesFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_possiblemoves
      Policies: [!Ref ReadSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /jack/possiblemoves}}

  JackStatsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_stats
      Policies: [!Ref ReadStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /jack/stats}}

  JackOddsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/jack_odds
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /jack/odds}}

  # ---------------------------------------------------------------- Acey Deucey

  AceyStartFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_start
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /acey/start}}

  AceyBetFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_bet
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /acey/bet}}

  AceyDealFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_deal
      Policies: [!Ref ReadSessions, !Ref WriteSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /acey/deal}}

  AceyQuitFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_quit
      Policies: [!Ref ReadSessions, !Ref WriteSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /acey/quit}}

  AceyStateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_state
      Policies: [!Ref ReadSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /acey/state}}

  AceyStatsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_stats
      Policies: [!Ref ReadStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /acey/stats}}

  AceyOddsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/acey_odds
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /acey/odds}}

  # ---------------------------------------------------------------- Casino Blackjack

  CasinoStartFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_start
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /casino/start}}

  CasinoMoveFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_move
      Layers: [!Ref NumPyLayer]
      Environment: {Variables: {OPENBLAS_NUM_THREADS: "1"}}
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /casino/move}}

  CasinoDealFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_deal
      Policies: [!Ref ReadSessions, !Ref WriteSessionsAndStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /casino/deal}}

  CasinoStateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_state
      Policies: [!Ref ReadSessions]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /casino/state}}

  CasinoStatsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_stats
      Policies: [!Ref ReadStats]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /casino/stats}}

  CasinoOddsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_odds
      Layers: [!Ref NumPyLayer]
      Environment: {Variables: {OPENBLAS_NUM_THREADS: "1"}}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /casino/odds}}

  CasinoPlanFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/casino_plan
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /casino/plan}}

  # ---------------------------------------------------------------- Challenges

  ChallengeCreateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_create
      Layers: [!Ref NumPyLayer]
      Environment: {Variables: {OPENBLAS_NUM_THREADS: "1"}}
      Policies: [!Ref ReadSessions, !Ref CreateChallenges]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/create}}

  # It solves the daily's questions, and loads NumPy only for the day's first visitor.
  ChallengeJoinFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_join
      Layers: [!Ref NumPyLayer]
      Environment: {Variables: {OPENBLAS_NUM_THREADS: "1"}}
      Policies: [!Ref ReadSessions, !Ref JoinChallenges]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/join}}

  ChallengeAnswerFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_answer
      Policies: [!Ref ReadSessions, !Ref AnswerChallenges]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/answer}}

  ChallengeStateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_state
      Policies: [!Ref ReadSessions, !Ref ReadRuns]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /challenge/state}}

  ChallengeBoardFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_board
      Policies: [!Ref ReadSessions, !Ref ReadBoards]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /challenge/board}}

  ChallengeKeyFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_key
      Policies: [!Ref ReadSessions, !Ref GiveHostKeys]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/key}}

  ChallengeCodeFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_code
      Policies: [!Ref ReadSessions, !Ref GiveCodes]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/code}}

  ChallengeRemoveFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_remove
      Policies: [!Ref ReadSessions, !Ref RemovePlayers]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/remove}}

  ChallengeCloseFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_close
      Policies: [!Ref ReadSessions, !Ref CloseChallenges]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/close}}

  ChallengeDeleteFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/challenge_delete
      Policies: [!Ref ReadSessions, !Ref EraseChallenges]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /challenge/delete}}

  # ---------------------------------------------------------------- Progress

  ProgressReadFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/progress_read
      Policies: [!Ref ReadSessions, !Ref ReadProgress]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /progress}}

  ProgressSaveFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/progress_save
      Policies: [!Ref ReadSessions, !Ref ReadProgress, !Ref WriteProgress]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /progress}}

  ProgressCodeFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/progress_code
      Policies: [!Ref ReadSessions, !Ref WritePairings]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /progress/code}}

  ProgressJoinFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/progress_join
      Policies: [!Ref ReadSessions, !Ref ReadPairings, !Ref WritePairings]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /progress/join}}

  ProgressDeleteFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/progress_delete
      Policies: [!Ref ReadSessions, !Ref ReadProgress, !Ref WriteProgress]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /progress/delete}}

  # ---------------------------------------------------------------- Deleting a session

  # Last, so that whatever walks the routes in order keeps its session until the end.
  SessionDeleteFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/session_delete
      Policies: [!Ref ReadSessions, !Ref EraseSessions, !Ref EraseProgress]
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /session/delete}}

  # It finishes the deletes, of sessions and of challenges, that a failure cut short.
  ErasingFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/erasing
      Timeout: 50
      Policies: [!Ref ListUnfinishedDeletes, !Ref ReadSessions, !Ref EraseSessions, !Ref EraseProgress, !Ref EraseChallenges]
      Events:
        Often: {Type: Schedule, Properties: {Schedule: rate(15 minutes)}}

  # ---------------------------------------------------------------- The table, and who may use it

  # It has a fixed name and outlives the stack, so that a later stack can take it up.
  Table:
    Type: AWS::DynamoDB::Table
    # checkov:skip=CKV_AWS_119:DynamoDB encrypts it already. A key of our own costs $1 a month.
    Condition: CreatesTable
    DeletionPolicy: RetainExceptOnCreate # a failed first deploy leaves no empty table behind
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-games
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {AttributeName: expiresAt, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  ReadSessions:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:GetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*"]}

  ReadHistory:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*"]}

  ReadStats:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["STATS#*"]}

  # AWS authorises a transaction by the PutItem and UpdateItem actions inside it.
  WriteSessions:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*"]}

  # AWS does not say whether it judges each item's key alone, or all of a call's keys together. So
  # here and below, each action of a call is allowed on all the call's keys, in one statement.
  WriteSessionsAndStats:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:UpdateItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "STATS#*"]}

  CreateChallenges:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "CODE#*", "DELETED#*"]}
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "CHALLENGE#*", "CODE#*"]}

  JoinChallenges:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "CHALLENGE#*", "RUN#*", "BOARD#*", "CODE#*"]}
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:ConditionCheckItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "CHALLENGE#*", "RUN#*", "BOARD#*"]}
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["BOARD#*"]}

  AnswerChallenges:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "RUN#*", "BOARD#*"]}
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:ConditionCheckItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "RUN#*", "BOARD#*"]}
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["BOARD#*"]}

  ReadRuns:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "RUN#*"]}

  ReadBoards:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "RUN#*", "BOARD#*", "CODE#*"]}
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["RUN#*", "BOARD#*"]}

  GiveHostKeys:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*"]}

  GiveCodes:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "CODE#*"]}

  RemovePlayers:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "RUN#*", "BOARD#*"]}
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["BOARD#*"]}

  CloseChallenges:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "BOARD#*"]}

  ReadProgress:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["PROGRESS#*"]}

  WriteProgress:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "PROGRESS#*"]}

  ReadPairings:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["PAIRING#*"]}

  WritePairings:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["PAIRING#*"]}

  EraseProgress:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["PROGRESS#*"]}

  # SESSION# is for the players' pointers to their runs. IAM cannot tell those from sessions.
  EraseChallenges:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["CHALLENGE#*", "BOARD#*", "DELETED#*", "ERASING#*"]}
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["RUN#*", "BOARD#*"]}
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "CHALLENGE#*", "RUN#*", "BOARD#*", "CODE#*", "DELETED#*", "ERASING#*"]}
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "CHALLENGE#*", "RUN#*", "BOARD#*", "CODE#*", "ERASING#*"]}

  EraseSessions:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "BOARD#*"]}
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "RUN#*", "BOARD#*", "ERASING#*"]}
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*", "RUN#*", "BOARD#*", "DELETED#*", "ERASING#*"]}
          - Effect: Allow
            Action: dynamodb:BatchWriteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["SESSION#*"]}

  ListUnfinishedDeletes:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-games
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["ERASING#*"]}

  # ---------------------------------------------------------------- The site

  SiteBucket:
    Type: AWS::S3::Bucket
    # checkov:skip=CKV_AWS_18:Only CloudFront reads it, and every file is public.
    # checkov:skip=CKV_AWS_21:It is a copy of what is in git, and old versions would block `make destroy`.
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref SiteBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            # Without ListBucket, S3 answers 403 for a missing page.
            Action: [s3:GetObject, s3:ListBucket]
            Resource: [!GetAtt SiteBucket.Arn, !Sub "${SiteBucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Site}

  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # The local gateway reads these too.
  SecurityHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';
              font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self';
              base-uri 'none'; frame-ancestors 'none'
          ContentTypeOptions: {Override: true}
          FrameOptions: {Override: true, FrameOption: DENY}
          ReferrerPolicy: {Override: true, ReferrerPolicy: no-referrer}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  OddsCache:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-odds
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: false
          CookiesConfig: {CookieBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: all}
          # API Gateway adds CORS headers only when Origin is sent, and needs all three in a preflight.
          HeadersConfig:
            HeaderBehavior: whitelist
            Headers: [Origin, Access-Control-Request-Method, Access-Control-Request-Headers]

  Site:
    Type: AWS::CloudFront::Distribution
    # checkov:skip=CKV_AWS_68:ApiUrl would bypass a firewall. The rate and spending limits hold for both.
    # checkov:skip=CKV_AWS_86:That log would keep players' addresses, and queries that hold session ids.
    # checkov:skip=CKV_AWS_174:A domain gets TLS 1.2. CloudFront's own certificate has no such setting.
    Properties:
      Tags: [{Key: "deucejack:stack", Value: !Ref AWS::StackName}] # roles.yaml goes by this
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        DefaultRootObject: index.html
        HttpVersion: http2and3
        IPV6Enabled: !If [HasZone, true, !Ref AWS::NoValue]
        PriceClass: PriceClass_100
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - AcmCertificateArn: !Ref CertificateArn
            SslSupportMethod: sni-only
            MinimumProtocolVersion: TLSv1.2_2021
          - !Ref AWS::NoValue
        # These only stop errors from being cached. An error page would rewrite the API's errors too.
        CustomErrorResponses:
          - {ErrorCode: 400, ErrorCachingMinTTL: 0}
          - {ErrorCode: 403, ErrorCachingMinTTL: 0}
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 405, ErrorCachingMinTTL: 0}
          - {ErrorCode: 414, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 501, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}
        Origins:
          - Id: pages
            DomainName: !GetAtt SiteBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
        DefaultCacheBehavior: # the home page, which is all that the patterns below leave
          TargetOriginId: pages
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
          ResponseHeadersPolicyId: !Ref SecurityHeaders
        # The first match wins. Only a file has a dot in its path, so a new route needs no entry.
        CacheBehaviors:
          - PathPattern: /*.*
            TargetOriginId: pages
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /*/odds
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !Ref OddsCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /*/plan
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !Ref OddsCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /?* # at least one character after the slash
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref SecurityHeaders

  SiteAddress:
    Type: AWS::Route53::RecordSet
    Condition: HasZone
    Properties:
      HostedZoneId: !Ref HostedZoneId
      Name: !Ref DomainName
      Type: A
      AliasTarget:
        DNSName: !GetAtt Site.DomainName
        HostedZoneId: Z2FDTNDATAQYW2 # CloudFront's, in every account

  SiteAddressV6:
    Type: AWS::Route53::RecordSet
    Condition: HasZone
    Properties:
      HostedZoneId: !Ref HostedZoneId
      Name: !Ref DomainName
      Type: AAAA
      AliasTarget:
        DNSName: !GetAtt Site.DomainName
        HostedZoneId: Z2FDTNDATAQYW2

  # ---------------------------------------------------------------- The spending limit

  # It exists with no limit too, so that a pause by hand outlasts an update.
  SpendingGuardFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/spending_guard
      Timeout: 50
      Environment:
        Variables:
          STACK_NAME: !Ref AWS::StackName
      Policies: [!Ref GuardSpending]
      Events:
        Often:
          Type: Schedule
          Properties:
            Schedule: rate(5 minutes)
            State: !If [HasLimit, ENABLED, DISABLED]
        # An update can reset the throttle and the distribution, or change the limit.
        AfterUpdate:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.cloudformation]
              detail-type: [CloudFormation Stack Status Change]
              detail:
                stack-id: [!Ref AWS::StackId]
                status-details:
                  status: [UPDATE_COMPLETE, UPDATE_ROLLBACK_COMPLETE]

  # Edit neither of these two: an update to one would put its Value back.
  SpendingState:
    Type: AWS::SSM::Parameter
    Properties:
      Description: What the spending guard has done. It writes this itself.
      Type: String
      Value: "{}"

  OperatorsOrder:
    Type: AWS::SSM::Parameter
    Properties:
      Description: Whether the site is paused by hand. Use make pause and make resume to change it.
      Type: String
      Value: "{}"

  SpendingReading:
    Type: AWS::SSM::Parameter
    Properties:
      Description: The spending guard's last full reading of an idle site. It writes this itself.
      Type: String
      Value: "{}"

  GuardSpending:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: cloudwatch:GetMetricStatistics
            Resource: "*" # metrics have no ARNs
          - Effect: Allow
            Action: [cloudformation:DescribeStacks, cloudformation:GetTemplate, cloudformation:ListStackResources]
            Resource: !Ref AWS::StackId
          - Effect: Allow
            Action: [ssm:GetParameters, ssm:PutParameter]
            Resource:
              - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${SpendingState}
              - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${OperatorsOrder}
              - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${SpendingReading}
          - Effect: Allow
            Action: [apigateway:GET, apigateway:PATCH]
            Resource: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apis/${Api}/stages/*
          - Effect: Allow
            Action: [cloudfront:GetDistributionConfig, cloudfront:UpdateDistribution]
            Resource: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Site}
          - Effect: Allow
            Action: sns:Publish
            Resource: !Ref AlarmTopic

  SpendingGuardAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The spending guard is failing, so MonthlyLimit is not being kept.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref SpendingGuardFunction}]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # A run that is throttled, or never started, counts in neither Errors nor Invocations.
  SpendingGuardSilentAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasLimit
    Properties:
      AlarmDescription: The spending guard is not running, so MonthlyLimit is not being kept.
      Namespace: AWS/Lambda
      MetricName: Invocations
      Dimensions: [{Name: FunctionName, Value: !Ref SpendingGuardFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic] # a new alarm can fire before the guard's first run

  # ---------------------------------------------------------------- Logs, alarms and the dashboard

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    # checkov:skip=CKV_AWS_158:CloudWatch encrypts it already, and no log holds a session id or a key.
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # AWS lists each group that it delivers to in one policy for the whole account, which can fill up.
  # One entry covers all the groups under this prefix.
  VendedAccessLogs:
    Type: AWS::Logs::LogGroup
    # checkov:skip=CKV_AWS_158:As for FunctionLogs.
    Properties:
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}/access
      RetentionInDays: !Ref LogRetentionDays

  # Where earlier releases sent the access log. An upgrade would delete their lines with it.
  AccessLogs:
    Type: AWS::Logs::LogGroup
    # checkov:skip=CKV_AWS_158:As for FunctionLogs.
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # An HTTP API counts its 429s among all its 4xx, so they are picked out of the access log.
  ThrottledRequests:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref VendedAccessLogs
      FilterPattern: "{ $.status = 429 }"
      MetricTransformations:
        - MetricNamespace: Deucejack
          MetricName: !Sub ${AWS::StackName}-throttled
          MetricValue: "1"

  AlarmTopic:
    # checkov:skip=CKV_AWS_26:Alarms cannot publish under AWS's own key, and they hold no secret.
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: {TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail}

  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered 5xx. A function failed or was throttled, or the table did.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasDashboard
    Properties:
      AlarmDescription: The API is turning requests away at a route's rate limit.
      Namespace: Deucejack
      MetricName: !Sub ${AWS::StackName}-throttled
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  TableThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasDashboard
    Properties:
      AlarmDescription: DynamoDB is throttling writes.
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{Name: TableName, Value: !Sub "${AWS::StackName}-games"}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  LatencyAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasDashboard
    Properties:
      AlarmDescription: One request in twenty has taken two seconds or more, for 15 minutes.
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      ExtendedStatistic: p95
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 2000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  Overview:
    Type: AWS::CloudWatch::Dashboard
    Condition: HasDashboard
    Properties:
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Play", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["Deucejack", "gamesPlayed", "game", "jack", "service", "${AWS::StackName}"],
              ["Deucejack", "gamesWon", "game", "jack", "service", "${AWS::StackName}"],
              ["Deucejack", "gamesPlayed", "game", "acey", "service", "${AWS::StackName}"],
              ["Deucejack", "bets", "game", "acey", "service", "${AWS::StackName}"],
              ["Deucejack", "rounds", "game", "casino", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Requests", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/ApiGateway", "Count", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "4xx", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "5xx", "ApiId", "${Api}"],
              ["Deucejack", "${AWS::StackName}-throttled"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Latency (ms)", "region": "${AWS::Region}", "stat": "p50", "metrics": [
              ["AWS/ApiGateway", "Latency", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "Latency", "ApiId", "${Api}", {"stat": "p95"}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Table", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/DynamoDB", "ConsumedReadCapacityUnits", "TableName", "${AWS::StackName}-games"],
              ["AWS/DynamoDB", "ConsumedWriteCapacityUnits", "TableName", "${AWS::StackName}-games"],
              ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${AWS::StackName}-games"],
              ["AWS/DynamoDB", "TransactionConflict", "TableName", "${AWS::StackName}-games"]]}}
        ]}

Outputs:
  SiteUrl:
    Description: The pages and the API
    Value: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Site.DomainName}"]
  CloudFrontUrl:
    Description: The same site under CloudFront's own name
    Value: !Sub https://${Site.DomainName}
  ApiUrl:
    Description: The API alone, without CloudFront
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  SiteBucketName:
    Value: !Ref SiteBucket
  DistributionId:
    Value: !Ref Site
  TableName:
    Value: !Sub ${AWS::StackName}-games
  FunctionLogGroup:
    Value: !Ref FunctionLogs
  AccessLogGroup:
    Value: !Ref VendedAccessLogs
  StoredFormat:
    Description: The newest stored format that this release reads
    Value: "7"
