target_sources(stackwright_services PRIVATE Machine.h)
