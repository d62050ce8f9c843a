<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
    <modelVersion>4.0.0</modelVersion>

    <parent>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-starter-parent</artifactId>
        <version>4.2.0</version>
        <relativePath/>
    </parent>

    <groupId>dev.mainspring</groupId>
    <artifactId>mainspring-sprite-benchmarks</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <description>Sprites beside libGDX's SpriteBatch. Start it with ./run</description>

    <properties>
        <java.version>17</java.version>
        <libgdx.version>1.14.2</libgdx.version>
    </properties>

    <dependencies>
        <dependency>
            <groupId>dev.mainspring</groupId>
            <artifactId>mainspring-spring-boot-starter</artifactId>
            <version>${project.version}</version>
        </dependency>
        <dependency>
            <groupId>com.badlogicgames.gdx</groupId>
            <artifactId>gdx-backend-lwjgl3</artifactId>
            <version>${libgdx.version}</version>
            <exclusions>
                <!-- Both sides run on the engine's LWJGL, so that they share one GLFW and one offscreen mode -->
                <exclusion>
                    <groupId>org.lwjgl</groupId>
                    <artifactId>*</artifactId>
                </exclusion>
            </exclusions>
        </dependency>
        <dependency>
            <groupId>com.badlogicgames.gdx</groupId>
            <artifactId>gdx-platform</artifactId>
            <version>${libgdx.version}</version>
            <classifier>natives-desktop</classifier>
        </dependency>
    </dependencies>

    <build>
        <plugins>
            <plugin>
                <!-- A class path for each side, which can be copied to another machine -->
                <artifactId>maven-dependency-plugin</artifactId>
                <executions>
                    <execution>
                        <id>mainspring</id>
                        <phase>compile</phase>
                        <goals>
                            <goal>copy-dependencies</goal>
                        </goals>
                        <configuration>
                            <outputDirectory>${project.build.directory}/mainspring</outputDirectory>
                            <excludeGroupIds>com.badlogicgames,org.jcraft</excludeGroupIds>
                            <overWriteSnapshots>true</overWriteSnapshots>
                        </configuration>
                    </execution>
                    <execution>
                        <id>libgdx</id>
                        <phase>compile</phase>
                        <goals>
                            <goal>copy-dependencies</goal>
                        </goals>
                        <configuration>
                            <outputDirectory>${project.build.directory}/libgdx</outputDirectory>
                            <includeGroupIds>com.badlogicgames,org.lwjgl</includeGroupIds>
                        </configuration>
                    </execution>
                </executions>
            </plugin>
        </plugins>
    </build>
</project>
