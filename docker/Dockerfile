# A headless image of any Mainspring application. From the repository's root, once the jar is built:
#   docker build -f docker/Dockerfile -t arena:1.0 .
#   docker build -f docker/Dockerfile -t demo --build-arg JAR=target/*-exec.jar .
FROM eclipse-temurin:25-jre AS layers
ARG JAR=examples/arena/target/arena.jar
WORKDIR /build
COPY ${JAR} application.jar
RUN java -Djarmode=tools -jar application.jar extract --layers --destination layers

FROM eclipse-temurin:25-jre
WORKDIR /application
RUN install -d -o 10001 -g 10001 /application/data
# From what changes least to what changes most, so that a new release pushes only the last layers
COPY docker/healthcheck ./
COPY --from=layers /build/layers/dependencies/ ./
COPY --from=layers /build/layers/spring-boot-loader/ ./
COPY --from=layers /build/layers/snapshot-dependencies/ ./
COPY --from=layers /build/layers/application/ ./
USER 10001:10001
ENV MAINSPRING_WINDOW_ENABLED=false
ENV SERVER_ADDRESS=0.0.0.0
ENV SERVER_PORT=8080
# The actuator has a port of its own, which players never reach
ENV MANAGEMENT_SERVER_PORT=8081
ENV MANAGEMENT_ENDPOINTS_WEB_EXPOSURE_INCLUDE=health,prometheus,systems,ticks
EXPOSE 8080 8081
HEALTHCHECK --interval=10s --timeout=3s --start-period=60s CMD ["bash", "healthcheck"]
# No shell in between, so that SIGTERM reaches the JVM
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError", "-jar", "application.jar"]
