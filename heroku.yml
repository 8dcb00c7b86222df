build:
  docker:
    web: Dockerfile
run:
  web: /opt/deucejack/bin/deucejack serve --host 0.0.0.0
