target_sources(stackwright_model PRIVATE Demand.cpp Rollouts.cpp Scheduler.cpp Steps.cpp)
