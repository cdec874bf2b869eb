<?xml version="1.0" encoding="UTF-8"?>
<!-- Only resolves classpaths, one per profile; build.ts compiles the rig's few classes against them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.acme</groupId>
  <artifactId>storm-rig</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <properties>
    <storm2.version>2.8.3</storm2.version>
  </properties>

  <build>
    <plugins>
      <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId><version>3.7.0</version>
        <configuration>
          <rules>
            <requireJavaVersion><version>25</version></requireJavaVersion>
            <requireMavenVersion><version>3.10</version></requireMavenVersion>
          </rules>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>storm-1.2</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.storm</groupId><artifactId>storm-core</artifactId><version>1.2.4</version>
          <exclusions>
            <!-- It needs Clojars, and storm-core holds a compiled copy. -->
            <exclusion><groupId>ring-cors</groupId><artifactId>ring-cors</artifactId></exclusion>
          </exclusions>
        </dependency>
        <dependency><groupId>org.apache.storm</groupId><artifactId>storm-kafka-client</artifactId><version>1.2.4</version></dependency>
        <!-- New enough for a Kafka 4 broker, old enough for this spout. -->
        <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>2.8.2</version></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>storm-2.8</id>
      <dependencies>
        <dependency><groupId>org.apache.storm</groupId><artifactId>storm-client</artifactId><version>${storm2.version}</version></dependency>
        <dependency><groupId>org.apache.storm</groupId><artifactId>storm-server</artifactId><version>${storm2.version}</version></dependency>
        <dependency>
          <groupId>org.apache.storm</groupId><artifactId>storm-core</artifactId><version>${storm2.version}</version>
          <exclusions>
            <!-- It needs Clojars. -->
            <exclusion><groupId>org.apache.storm</groupId><artifactId>storm-clojure</artifactId></exclusion>
          </exclusions>
        </dependency>
        <dependency><groupId>org.apache.storm</groupId><artifactId>storm-kafka-client</artifactId><version>${storm2.version}</version></dependency>
        <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>4.0.0</version></dependency>
      </dependencies>
    </profile>
    <profile>
      <!-- Used together with storm-2.8. -->
      <id>ui-2.8</id>
      <dependencies>
        <dependency><groupId>org.apache.storm</groupId><artifactId>storm-webapp</artifactId><version>${storm2.version}</version></dependency>
        <dependency><groupId>org.apache.storm</groupId><artifactId>storm-kafka-monitor</artifactId><version>${storm2.version}</version></dependency>
      </dependencies>
    </profile>
    <profile>
      <id>kafka</id>
      <dependencies>
        <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>4.4.0</version></dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
