target_sources(stackwright_services PRIVATE
    Api.cpp
    Catalog.cpp
    CloudClient.cpp
    CloudConfig.cpp
    CloudFiles.cpp
    CloudSelection.cpp
    CloudSettings.cpp
    Courier.cpp
    Endpoints.cpp
    Keystone.cpp
    Paging.cpp
    Proxies.cpp
    Replies.cpp
    Session.cpp
    Tls.cpp
    Transport.cpp)
