#pragma once

#include "engine/core/progress.h"

#include <QIODevice>

#include <memory>

/// ZIP files. Errors give the cause alone.
namespace pickglass::io {

class ArchiveWriter {
public:
    explicit ArchiveWriter(const QString& path);

    void add(const QString& name, QIODevice& content, bool isWorthCompressing, const Progress& progress);
    /// Without it, the file is not whole.
    void finish();

private:
    std::unique_ptr<void, void (*)(void*)> zip_;
};

/// Hands the member's content to `take`, piece by piece.
void readFromArchive(const QString& archive, const QString& name, const std::function<void(QByteArrayView)>& take,
                     const Progress& progress);

} // namespace pickglass::io
