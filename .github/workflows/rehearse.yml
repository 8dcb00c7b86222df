# Deploys a throwaway stack to a real AWS account. docs/deploying.md says how to set it up.
name: Rehearse

on:
  workflow_dispatch:
    inputs:
      region:
        description: The AWS region to deploy to
        default: us-east-1
        required: true

permissions:
  contents: read

concurrency: rehearse

jobs:
  rehearse:
    runs-on: ubuntu-latest
    timeout-minutes: 115
    permissions:
      contents: read
      id-token: write # AWS trades this token for credentials, so no key is stored
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.REHEARSAL_ROLE_ARN }}
          role-duration-seconds: 7200 # outlasts the job, so that cleaning up is never refused
          aws-region: ${{ inputs.region }}
      - name: Rehearse
        timeout-minutes: 90
        shell: bash # with pipefail
        run: make rehearse CONFIRM=yes | tee rehearsal.log
      # GitHub kills a cancelled step within seconds, which is too soon for it to clean up.
      - name: Destroy whatever is left
        if: failure() || cancelled()
        run: |
          if stack=$(grep -m 1 -oP 'make destroy STACK=\Krehearsal-[0-9a-f]{12}' rehearsal.log); then
            make destroy STACK="$stack" DELETE_DATA=yes
          fi
