if(UNIX)
    add_test(NAME TranslationCheckTest COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_test.py")
endif()
