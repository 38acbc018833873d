add_library(cloud_support STATIC Deployment.cpp Probe.cpp TestCloud.cpp)
target_link_libraries(cloud_support PUBLIC stackwright_services test_support)
stackwright_precompile(cloud_support Core)
