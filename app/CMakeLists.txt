pickglass_layer(pickglass_commands cli HEADERS_FROM pickglass_core 
    USES pickglass_defects pickglass_exports pickglass_jobs pickglass_project)
add_executable(pickglass-cli cli_main.cpp)
target_link_libraries(pickglass-cli PRIVATE pickglass_commands)
add_executable(pickglass-networks networks_main.cpp)
target_link_libraries(pickglass-networks PRIVATE pickglass_networks)
add_dependencies(pickglass-cli pickglass-networks)

set(shared HEADERS_FROM pickglass_widgets)
pickglass_layer(pickglass_workspace workspace ${shared} USES pickglass_widgets pickglass_project)
pickglass_layer(pickglass_truth truth ${shared} USES pickglass_workspace)
pickglass_layer(pickglass_reports reports ${shared} USES pickglass_workspace)
pickglass_layer(pickglass_pages pages ${shared} USES pickglass_truth pickglass_reports
    pickglass_exports pickglass_defects pickglass_synthetic)
pickglass_layer(pickglass_shell shell ${shared} USES pickglass_pages)
if(PICKGLASS_GENERATE_QT_CODE)
    qt_add_translations(pickglass_shell TS_FILES ${PROJECT_SOURCE_DIR}/translations/pickglass_en.ts
        RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
endif()
add_executable(pickglass WIN32 window_main.cpp)
target_link_libraries(pickglass PRIVATE pickglass_shell)
add_dependencies(pickglass pickglass-networks)
