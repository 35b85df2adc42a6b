#pragma once

#include <gdal.h>

#include <QByteArray>
#include <QString>

#include <memory>
#include <string>
#include <vector>

/// GDAL's C interface, made safe to use. For engine/io only.
namespace pickglass::io {

struct DatasetCloser {
    void operator()(GDALDatasetH dataset) const { GDALClose(dataset); }
};
using Dataset = std::unique_ptr<void, DatasetCloser>;

/// While one lives, GDAL is ready on this thread and keeps its complaints for `lastError`.
class GdalSession {
public:
    /// `suffix` is for the formats that GDAL knows by their name alone.
    explicit GdalSession(const char* suffix = "");
    ~GdalSession();
    Q_DISABLE_COPY_MOVE(GdalSession)

    /// Makes `file`, which must outlive the session, its `memoryFile`.
    void hold(const QByteArray& file) const;
    /// Opens `file`, which must outlive the dataset, as one of `formats`. Null if it is none of them, or damaged.
    [[nodiscard]] Dataset open(const QByteArray& file, unsigned kind, std::vector<const char*> formats) const;
    [[nodiscard]] QString lastError() const;

    /// The name of a file in memory, which goes with the session. Working there, GDAL can neither read nor write
    /// side files in the user's folders.
    [[nodiscard]] const char* memoryFile() const { return memoryFile_.c_str(); }

private:
    std::string memoryFile_;
};

} // namespace pickglass::io
