set(suites BalancerTest DnsTest BalancerContractTest)
stackwright_suites(cloud_tests ${suites})
stackwright_lab_suites(cloud_tests DnsTest BalancerContractTest)
stackwright_lab_suites(cloud_tests LONG BalancerTest)
