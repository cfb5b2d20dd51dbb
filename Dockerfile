FROM eclipse-temurin:21-jdk AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 sh ./mvnw --batch-mode --quiet -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:21-jre
RUN groupadd --gid 10001 stoker \
    && useradd --uid 10001 --gid stoker --home-dir /data --no-create-home stoker \
    && install --directory --owner stoker --group stoker /data
COPY --from=build /source/api/target/stoker.jar /opt/stoker/
COPY --chmod=755 api/src/main/docker/ /opt/stoker/
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV STOKER_DATA_DIR=/data SERVER_ADDRESS=0.0.0.0 JAVA_OPTS=-XX:MaxRAMPercentage=60 PATH=/opt/stoker:$PATH
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=90s CMD ["stoker-ready"]
ENTRYPOINT ["stoker"]
