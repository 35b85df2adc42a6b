#pragma once

#include "engine/core/progress.h"

#include <QString>

class QWidget;

namespace pickglass {

/// Does `work` on another thread, behind a dialog with its progress and Cancel. It is for work that needs the window
/// to itself. Shows any failure, and then calls `whenEnded` with whether it succeeded.
void waitFor(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work,
             const std::function<void(bool)>& whenEnded);

} // namespace pickglass
