stackwright_suites(cloud_tests ContractTest)
stackwright_lab_suites(cloud_tests ContractTest)
target_sources(cloud_tests PRIVATE
    ComputeContract.cpp
    FaultContract.cpp
    NetworkContract.cpp
    RefusalContract.cpp)
