#pragma once

#include "engine/jobs/preview.h"
#include "engine/project/camera_setup.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace pickglass {

class OptionalSpinBox;

/// Edits one camera set-up.
class CameraDialog : public QDialog {
    Q_OBJECT

public:
    CameraDialog(const CameraSetup& setup, QWidget* parent);

    [[nodiscard]] CameraSetup setup() const;
    /// Also takes the set-up's size from the picture.
    void useFlatField(const QString& path);

private:
    void showState();

    QString originalName_;
    QByteArray flatField_;
    Preview cardLoader_{this};
    QLineEdit* name_;
    QSpinBox* width_;
    QSpinBox* height_;
    OptionalSpinBox* scale_;
    QPushButton* clearFlatField_;
    QLabel* state_;
    QDialogButtonBox* buttons_;
};

} // namespace pickglass
