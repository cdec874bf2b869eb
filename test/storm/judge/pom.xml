<?xml version="1.0" encoding="UTF-8"?>
<!-- Built once per line of Storm by ../judge.ts, which supplies the versions, the profile and judge.folder. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>storm-flux</groupId>
  <artifactId>judge</artifactId>
  <version>0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <!--
      This jar bundles all it needs, including the SnakeYAML and the wrappers that Flux's users get. It is copied by
      dependency:copy, which unlike an ordinary dependency works where the repository lacks Flux's parent pom.
    -->
    <dependency>
      <groupId>org.apache.storm</groupId>
      <artifactId>flux-core</artifactId>
      <version>${flux.version}</version>
      <scope>system</scope>
      <systemPath>${judge.folder}/flux-core-${flux.version}.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.apache.storm</groupId>
      <artifactId>${storm.artifact}</artifactId>
      <version>${storm.version}</version>
      <exclusions>
        <!-- Only the UI needs ring-cors, which is not on Maven Central. -->
        <exclusion><groupId>ring-cors</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.rocksdb</groupId><artifactId>*</artifactId></exclusion>
        <!-- Without a binding, Storm's logging costs nothing. -->
        <exclusion><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-slf4j-impl</artifactId></exclusion>
        <exclusion><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-slf4j2-impl</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.storm</groupId>
      <artifactId>storm-kafka-client</artifactId>
      <version>${spout.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-clients</artifactId>
      <version>${kafka.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>storm1</id>
      <properties>
        <storm.artifact>storm-core</storm.artifact>
        <other.cluster>Storm2</other.cluster>
      </properties>
    </profile>
    <profile>
      <id>storm2</id>
      <properties>
        <storm.artifact>storm-server</storm.artifact>
        <other.cluster>Storm1</other.cluster>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.apache.storm</groupId>
          <artifactId>storm-client</artifactId>
          <version>${storm.version}</version>
          <exclusions>
            <exclusion><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-slf4j-impl</artifactId></exclusion>
            <exclusion><groupId>org.apache.logging.log4j</groupId><artifactId>log4j-slf4j2-impl</artifactId></exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <directory>${judge.folder}</directory>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.7.0</version>
        <configuration>
          <rules>
            <requireMavenVersion><version>3.10</version></requireMavenVersion>
            <requireJavaVersion><version>25</version></requireJavaVersion>
          </rules>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <proc>none</proc>
          <excludes>
            <exclude>judge/${other.cluster}.java</exclude>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <!-- 3.11.0 needs the parent pom of what it copies, and some repositories lack that of Flux 2.8.4. -->
        <version>3.10.0</version>
        <configuration>
          <artifact>org.apache.storm:flux-core:${flux.version}</artifact>
          <outputDirectory>${judge.folder}</outputDirectory>
          <outputFile>${judge.folder}/classpath.txt</outputFile>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
