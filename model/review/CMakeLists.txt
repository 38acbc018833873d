target_sources(stackwright_model PRIVATE PlanGraph.cpp ProvisionReview.cpp Review.cpp)
