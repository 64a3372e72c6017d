FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# Fonts, wording, SQLite and the TLS roots are all inside the binary.
FROM debian:bookworm-slim
RUN useradd --uid 10001 janggi && install -d -o janggi -g janggi -m 700 /data
COPY --from=build /source/target/release/janggi-bot /usr/local/bin/
USER janggi
WORKDIR /data
VOLUME /data
ENV JANGGI_DATABASE=/data/janggi.db
# For rooms, the touch board and a webhook, with JANGGI_LISTEN=0.0.0.0:8080.
EXPOSE 8080
ENTRYPOINT ["janggi-bot"]
CMD ["run"]
