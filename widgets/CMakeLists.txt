pickglass_layer(pickglass_widgets . USES pickglass_jobs pickglass_report
    PUBLIC Qt6::Widgets Qt6::SvgWidgets Qt6::PrintSupport
    PRIVATE QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(pickglass_widgets PRIVATE
    <opencv2/imgproc.hpp> <QApplication> <QComboBox> <QDialog> <QDir> <QFuture> <QJsonObject> <QLabel> <QMenu> <QPainter>
    <QPushButton> <QSettings> <QTableView> <QVBoxLayout> <functional> <stop_token>)

if(PICKGLASS_GENERATE_QT_CODE)
    file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
    list(FILTER resources EXCLUDE REGEX "\\.pgnet$") # The engine holds the models.
    qt_add_resources(pickglass_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
endif()
