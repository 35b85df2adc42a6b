#include "engine/pilling/training/grader.h"

#include "engine/core/text.h"

#include <QCryptographicHash>

namespace pickglass::pilling {

QByteArray markOf(const cv::Mat& picture) {
    constexpr int rowsRead = 16;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (int row = 0; row < rowsRead; ++row) {
        hash.addData(QByteArrayView(picture.ptr(row * picture.rows / rowsRead),
                                    static_cast<qsizetype>(picture.cols * picture.elemSize())));
    }
    return hash.result();
}

QString describe(HeldOut heldOut) {
    switch (heldOut) {
    case HeldOut::Fabrics:
        return Text::tr("Whole fabrics held out");
    case HeldOut::Specimens:
        return Text::tr("Whole specimens held out");
    case HeldOut::RandomPhotographs:
        break;
    }
    return Text::tr("Ten random 80/20 splits");
}

double Grader::deviation() const {
    // Until measured, it is what each method did on real discs of an unseen fabric.
    const double assumed = options.method == Method::Automatic ? 0.7 : 1.5;
    constexpr double weightOfAssumption = 3; // In photographs, so that a lucky few cannot promise too much.
    for (const Validation& validation : validations) {
        if (validation.heldOut != HeldOut::RandomPhotographs) {
            const double count = validation.agreement.count();
            const double squares = count * std::pow(validation.agreement.rootMeanSquareError(), 2);
            return std::max(
                0.25, std::sqrt((squares + weightOfAssumption * assumed * assumed) / (count + weightOfAssumption)));
        }
    }
    return assumed;
}

} // namespace pickglass::pilling
