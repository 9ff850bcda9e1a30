# Untried: this has never been built. docs/hosting.md says how to run it.

FROM node:20-bookworm-slim AS node

FROM rust:1-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /snake
COPY . .
ARG SITE_URL
RUN npm run build && cargo build --locked --profile server -p snake-server

FROM debian:bookworm-slim
RUN useradd --system snake && install -d -o snake -m 700 /data
COPY --from=build /snake/target/server/snake-server /usr/local/bin/
COPY --from=build /snake/dist /site
USER snake
# Its data goes in /data/snake-data, unless SNAKE_DATABASE is set.
WORKDIR /data
VOLUME /data
ENV SNAKE_HOST=0.0.0.0 SNAKE_SITE=/site
EXPOSE 8080
ENTRYPOINT ["snake-server"]
