FROM python:3.13-slim AS build
COPY . /src
RUN python -m venv /opt/deucejack
RUN /opt/deucejack/bin/pip install --no-cache-dir --constraint /src/requirements/serve.txt /src

FROM python:3.13-slim
COPY --from=build /opt/deucejack /opt/deucejack
# Open to any user, because Heroku runs the image under one of its own.
RUN install -d -m 1777 /data
USER 10001
ENV DEUCEJACK_DB=/data/deucejack.db
# So that it refuses to start unless /data will outlast the container.
ENV DEUCEJACK_IN_CONTAINER=yes
EXPOSE 8080
CMD ["/opt/deucejack/bin/deucejack", "serve", "--host", "0.0.0.0"]
