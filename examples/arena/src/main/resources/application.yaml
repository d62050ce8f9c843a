spring:
  application:
    name: arena
  datasource:
    # H2's own shutdown hook would close the database while the last matches are still running
    url: jdbc:h2:file:${arena.data:./data}/scores;DB_CLOSE_ON_EXIT=FALSE
  sql:
    init:
      mode: always

server:
  address: 127.0.0.1

management:
  endpoints:
    web:
      exposure:
        include: health, prometheus, systems

mainspring:
  window:
    enabled: false
  rooms:
    max: 200
