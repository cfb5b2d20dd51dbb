<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <!-- Only for the versions of Jackson and the plugins: the client does not use Spring. -->
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>portal</artifactId>
  <version>1</version>
  <description>Generates Stoker's Java and TypeScript clients, and builds the Java example.</description>

  <properties>
    <contract>${project.basedir}/../../openapi/stoker.yaml</contract>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>jakarta.annotation</groupId>
      <artifactId>jakarta.annotation-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>java</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <version>7.27.0</version>
        <configuration>
          <inputSpec>${contract}</inputSpec>
          <cleanupOutput>true</cleanupOutput>
          <generateApiDocumentation>false</generateApiDocumentation>
          <generateApiTests>false</generateApiTests>
          <generateModelDocumentation>false</generateModelDocumentation>
          <generateModelTests>false</generateModelTests>
        </configuration>
        <executions>
          <execution>
            <id>java</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <generatorName>java</generatorName>
              <library>native</library>
              <invokerPackage>dev.stoker.client</invokerPackage>
              <apiPackage>dev.stoker.client.api</apiPackage>
              <modelPackage>dev.stoker.client.model</modelPackage>
              <configOptions>
                <!-- An answer may gain a value that this client has never heard of. -->
                <enumUnknownDefaultCase>true</enumUnknownDefaultCase>
                <!-- To Stoker an empty list is not the same as none. -->
                <containerDefaultToNull>true</containerDefaultToNull>
                <!-- Adds a builder to each call, for routes with many parameters. -->
                <useSingleRequestParameter>true</useSingleRequestParameter>
                <openApiNullable>false</openApiNullable>
                <useJackson3>true</useJackson3>
                <useJakartaEe>true</useJakartaEe>
              </configOptions>
            </configuration>
          </execution>
          <execution>
            <id>typescript</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <generatorName>typescript-fetch</generatorName>
              <output>${project.build.directory}/stoker</output>
              <addCompileSourceRoot>false</addCompileSourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
