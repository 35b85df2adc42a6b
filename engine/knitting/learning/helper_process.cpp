#include "engine/knitting/learning/helper_process.h"

#include "engine/core/text.h"
#include "engine/tensors/wire.h"

#include <QDir>
#include <QProcess>

#include <exception>

namespace pickglass::knitting {
namespace {

QProcessEnvironment helperEnvironment(int threads) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OMP_NUM_THREADS", QString::number(threads));
    environment.insert("OMP_WAIT_POLICY", "PASSIVE"); // Spinning threads stall each other on a busy machine.
    environment.insert("OPENBLAS_NUM_THREADS", "1");
    // Otherwise glibc hands each large tensor back to the system, and the next one faults its pages in anew.
    environment.insert("MALLOC_MMAP_THRESHOLD_", "33554432");
    environment.insert("MALLOC_TRIM_THRESHOLD_", "1073741824");
    return environment;
}

} // namespace

QString helperProgram() {
    return QCoreApplication::applicationDirPath() + "/pickglass-networks";
}

HelperProcess::HelperProcess(const QString& program, int threads) : process_(new QProcess) {
    process_->setProcessEnvironment(helperEnvironment(threads));
    process_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, process_, &QObject::deleteLater);
    thread_.start();
    bool hasStarted = false;
    onOwnThread([&] {
        process_->start(program, {});
        hasStarted = process_->waitForStarted();
    });
    if (!hasStarted) {
        stop();
        throw Error(Text::tr("The helper program for the knitting networks, %1, is missing or cannot be started. "
                             "Install Pickglass again.")
                        .arg(QDir::toNativeSeparators(program)));
    }
}

HelperProcess::~HelperProcess() {
    stop();
}

void HelperProcess::stop() {
    QMetaObject::invokeMethod(
        process_,
        [this] {
            process_->kill(); // It keeps nothing, and may be deep in a step.
            process_->waitForFinished();
        },
        Qt::BlockingQueuedConnection);
    thread_.quit();
    thread_.wait();
}

void HelperProcess::onOwnThread(const std::function<void()>& work) {
    std::exception_ptr failure;
    QMetaObject::invokeMethod(
        process_,
        [&] {
            try {
                work();
            } catch (...) {
                failure = std::current_exception();
            }
        },
        Qt::BlockingQueuedConnection);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void HelperProcess::read(char* bytes, std::size_t count, const Progress& progress) {
    constexpr int patienceMilliseconds = 5000;
    while (count > 0) {
        if (process_->bytesAvailable() > 0 || process_->waitForReadyRead(patienceMilliseconds)) {
            const qint64 received = process_->read(bytes, static_cast<qint64>(count));
            bytes += received;
            count -= received;
        } else if (process_->state() == QProcess::NotRunning) {
            const QString lastWords = QString::fromLocal8Bit(process_->readAllStandardError()).trimmed().right(300);
            throw Error(Text::tr("The helper program for the knitting networks stopped unexpectedly. It starts anew "
                                 "at the next try. %1")
                            .arg(lastWords)
                            .trimmed());
        } else {
            progress.throwIfCancelled();
        }
    }
}

tensors::Reply HelperProcess::ask(tensors::Request request, const Progress& progress) {
    tensors::Reply reply;
    onOwnThread([&] {
        if (process_->state() == QProcess::Running) {
            tensors::send(std::move(request), [this](const char* bytes, std::size_t count) {
                process_->write(bytes, static_cast<qint64>(count));
            });
        }
        reply = tensors::receiveReply([&](char* bytes, std::size_t count) { read(bytes, count, progress); });
    });
    if (!reply.failure.empty()) {
        throw Error(Text::tr("The knitting network could not be run: %1").arg(QString::fromStdString(reply.failure)));
    }
    return reply;
}

} // namespace pickglass::knitting
