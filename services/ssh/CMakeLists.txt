target_sources(stackwright_services PRIVATE
    Agent.cpp Bastion.cpp Channel.cpp ConfigReader.cpp Dialer.cpp Doorbell.cpp HostPatterns.cpp Identities.cpp
    KeyFile.cpp Keys.cpp KnownHosts.cpp LocalUser.cpp Login.cpp Process.cpp Route.cpp Session.cpp SshPool.cpp TcpStream.cpp
    UserConfig.cpp Wire.cpp Worker.cpp)
