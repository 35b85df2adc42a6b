#pragma once

#include "engine/core/progress.h"
#include "engine/report/strips.h"

#include <QSizeF>

namespace pickglass::report {

/// A report set on A4. The preview and the PDF are painted by the same code.
class Pages {
public:
    static constexpr QSizeF size{793.7, 1122.5};

    explicit Pages(Report report, const Progress& progress = {});

    [[nodiscard]] int count() const { return static_cast<int>(pages_.size()); }
    /// Within `size`, from the painter's origin.
    void paint(QPainter& painter, int page) const;
    [[nodiscard]] QByteArray toPdf(const Progress& progress = {}) const;

private:
    void paginate(const std::vector<Strip>& strips);
    void paintMargins(QPainter& painter, int page) const;

    Report report_;
    std::vector<std::vector<Strip>> pages_;
};

} // namespace pickglass::report
