pickglass_layer(pickglass_core core PUBLIC Qt6::Core opencv hwy::hwy)
target_precompile_headers(pickglass_core PRIVATE
    <opencv2/imgproc.hpp> <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonObject> <QLocale> <functional> <stop_token>)
set_property(SOURCE core/version.cpp PROPERTY COMPILE_DEFINITIONS PICKGLASS_VERSION="${PROJECT_VERSION}")

# LibTorch runs in a process of its own, so these two know neither Qt nor the rest of the engine.
find_package(Torch REQUIRED)
pickglass_layer(pickglass_tensors tensors)
pickglass_layer(pickglass_networks networks USES pickglass_tensors PRIVATE torch)
set_target_properties(pickglass_tensors pickglass_networks PROPERTIES AUTOMOC OFF)
set_target_properties(pickglass_networks PROPERTIES CXX_STANDARD 17) # Clang cannot read LibTorch 1.13 as C++20.
target_precompile_headers(pickglass_networks PRIVATE <torch/nn/module.h>)
if(NOT MSVC) # The work is done inside the library.
    target_compile_options(pickglass_networks PRIVATE -O1)
endif()

set(shared HEADERS_FROM pickglass_core)
pickglass_layer(pickglass_io io ${shared} USES pickglass_core PRIVATE GDAL::GDAL exiv2lib ZLIB::ZLIB)
pickglass_layer(pickglass_evaluation evaluation ${shared} USES pickglass_core)
pickglass_layer(pickglass_rolls rolls ${shared} USES pickglass_core)
pickglass_layer(pickglass_grades grades ${shared} USES pickglass_core)
pickglass_layer(pickglass_texture texture ${shared} USES pickglass_core)
pickglass_layer(pickglass_defects defects ${shared} USES pickglass_evaluation pickglass_texture)
pickglass_layer(pickglass_pilling pilling ${shared} USES pickglass_grades pickglass_texture PRIVATE dlib::dlib)
pickglass_layer(pickglass_motifs motifs ${shared} USES pickglass_texture)
pickglass_layer(pickglass_knitting knitting ${shared} USES pickglass_evaluation pickglass_tensors)
if(PICKGLASS_GENERATE_QT_CODE)
    file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/knitting/*.pgnet)
    qt_add_resources(pickglass_knitting knitting_models PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
        OPTIONS --no-compress FILES ${models})
endif()
pickglass_layer(pickglass_exports exports ${shared} USES pickglass_motifs pickglass_pilling pickglass_knitting pickglass_io)
pickglass_layer(pickglass_synthetic synthetic ${shared} USES pickglass_core)
pickglass_layer(pickglass_jobs jobs ${shared} USES pickglass_core PRIVATE Qt6::Concurrent)
pickglass_layer(pickglass_project project ${shared} USES pickglass_io pickglass_evaluation pickglass_grades pickglass_rolls
    PUBLIC Qt6::Sql)
pickglass_layer(pickglass_report report ${shared} USES pickglass_io PUBLIC Qt6::Gui)
