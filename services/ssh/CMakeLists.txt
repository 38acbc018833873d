target_sources(stackwright_services PRIVATE SshPool.h)
