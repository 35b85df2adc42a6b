#pragma once

#include "engine/io/envi_header.h"
#include "engine/io/gdal_session.h"

namespace pickglass::io {

struct EnviFile {
    /// Finds the data file that belongs to a header, and checks its length. Errors give the cause alone.
    explicit EnviFile(const QString& headerPath);

    EnviHeader header;
    QString dataPath;
};

/// Reads an ENVI file through GDAL, on one thread. For engine/io only.
class EnviLines {
public:
    explicit EnviLines(const EnviFile& file);

    /// A row for each band of each of these lines in turn. It is valid until the next call.
    const cv::Mat1f& read(cv::Range lines);

private:
    void readRows(int first, int count, float* into, int rowStep);

    const EnviHeader& header_;
    GdalSession gdal_{".raw"};
    GdalSession tidyHeader_;
    Dataset dataset_;
    cv::Mat1f values_;
};

} // namespace pickglass::io
