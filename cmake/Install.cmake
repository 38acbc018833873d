# What `cmake --install` puts where on Linux. Bundles.cmake does so for macOS and Windows.
include(GNUInstallDirs)
set(linux "${PROJECT_SOURCE_DIR}/packaging/linux")
set(data "${CMAKE_INSTALL_DATADIR}")
set(manual "${data}/doc/stackwright")
set(application_id org.stackwright.Studio)

install(TARGETS stackwright stackwright-studio)

install(FILES "${linux}/${application_id}.desktop" DESTINATION "${data}/applications")
install(FILES "${linux}/${application_id}.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES resources/icons/application.svg DESTINATION "${data}/icons/hicolor/scalable/apps"
        RENAME ${application_id}.svg)

install(FILES "${linux}/completion.bash" DESTINATION "${data}/bash-completion/completions" RENAME stackwright)
install(FILES "${linux}/completion.fish" DESTINATION "${data}/fish/vendor_completions.d" RENAME stackwright.fish)
install(FILES "${linux}/completion.zsh" DESTINATION "${data}/zsh/site-functions" RENAME _stackwright)

install(CODE "execute_process(COMMAND \"$<TARGET_FILE:stackwright>\" --man-page
                              OUTPUT_FILE \"${PROJECT_BINARY_DIR}/stackwright.1\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${PROJECT_BINARY_DIR}/stackwright.1" "${linux}/stackwright-studio.1"
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

install(FILES README.md CONTRIBUTING.md LICENSE THIRD-PARTY-NOTICES.md DESTINATION "${manual}")
# The manual links to these.
foreach(folder tests/bench tests/cloud/convergence tests/lab translations)
    install(FILES ${folder}/README.md DESTINATION "${manual}/${folder}")
endforeach()
install(DIRECTORY docs DESTINATION "${manual}" FILES_MATCHING PATTERN *.md PATTERN *.png)
install(DIRECTORY resources/templates/ DESTINATION "${manual}/examples")
install(FILES resources/examples/web.yaml DESTINATION "${manual}/examples")
