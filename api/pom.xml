<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoker</groupId>
    <artifactId>stoker-parent</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>stoker-api</artifactId>
  <name>Stoker api</name>
  <description>The HTTP service.</description>

  <dependencies>
    <dependency>
      <groupId>dev.stoker</groupId>
      <artifactId>stoker-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.stoker</groupId>
      <artifactId>stoker-db</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
