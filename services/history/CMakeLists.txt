target_sources(stackwright_services PRIVATE
    Estimates.cpp
    Forecast.cpp
    History.cpp
    OutputTail.cpp
    RunCodec.cpp
    RunRecord.cpp
    RunRecorder.cpp)
