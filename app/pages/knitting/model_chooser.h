#pragma once

#include "app/pages/knitting/model_library.h"

#include <QToolButton>

namespace pickglass::knitting {

/// Names the models in use. Its menu offers the shipped ones, the lab's own, any other file, and training.
class ModelChooser : public QToolButton {
    Q_OBJECT

public:
    ModelChooser(ModelLibrary& library, QAction* train);

private:
    void fillMenu();
    void addChoices(Stage stage, const QString& heading);
    void showNames();

    ModelLibrary& library_;
    QAction* train_;
};

} // namespace pickglass::knitting
