target_sources(stackwright_model PRIVATE PlanGraph.cpp Precedence.cpp)
