#pragma once

#include "engine/core/progress.h"
#include "engine/tensors/messages.h"

#include <QString>
#include <QThread>

class QProcess;

namespace pickglass::knitting {

/// The helper is installed beside the program that is running.
QString helperProgram();

/// One run of the program that holds LibTorch. Any thread may ask, one at a time.
class HelperProcess {
public:
    /// Throws an Error if it is missing or cannot start.
    HelperProcess(const QString& program, int threads);
    ~HelperProcess();
    Q_DISABLE_COPY_MOVE(HelperProcess)

    /// Throws an Error if the helper refuses or has died. A cancel is heeded only once the helper has been silent for
    /// some seconds. After any exception the process is of no further use.
    tensors::Reply ask(tensors::Request request, const Progress& progress = {});

private:
    void onOwnThread(const std::function<void()>& work);
    void stop();
    void read(char* bytes, std::size_t count, const Progress& progress);

    QThread thread_; ///< A QProcess must stay on one.
    QProcess* process_;
};

} // namespace pickglass::knitting
