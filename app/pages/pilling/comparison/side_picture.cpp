#include "app/pages/pilling/comparison/side_picture.h"

#include "engine/pilling/site/specimen_outline.h"
#include "widgets/labels.h"

#include <opencv2/imgproc.hpp>

#include <QLabel>
#include <QStackedLayout>

namespace pickglass::pilling {

SidePicture::SidePicture(LinkedCanvases& links, QWidget* title)
    : links_(links), canvas_(new Canvas), advice_(plainLabel({}, "quiet")), stack_(new QStackedLayout) {
    canvas_->setMinimumSize(140, 90);
    advice_->setAlignment(Qt::AlignCenter);
    advice_->setMargin(10);
    stack_->addWidget(advice_);
    stack_->addWidget(canvas_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title);
    layout->addLayout(stack_, 1);
    connect(&loader_, &Preview::failed, advice_, &QLabel::setText);
}

void SidePicture::showAdvice(const QString& advice) {
    key_.clear();
    loader_.cancel();
    advice_->setText(advice);
    stack_->setCurrentWidget(advice_);
}

void SidePicture::showPicture(const QString& key, std::optional<Scale> scale,
                              const std::function<cv::Mat(const Progress&)>& load) {
    if (key == key_) {
        return;
    }
    showAdvice(tr("Loading…"));
    key_ = key;
    loader_.start(
        [load](const Progress& progress) {
            const cv::Mat picture = load(progress);
            const std::optional<SpecimenOutline> outline = findSpecimen(picture);
            return std::pair(Pyramid(picture, progress),
                             outline ? cv::boundingRect(outline->hull) : cv::Rect({}, picture.size()));
        },
        [this, scale](const std::pair<Pyramid, cv::Rect>& loaded) {
            const auto& [picture, specimen] = loaded;
            stack_->setCurrentWidget(canvas_);
            canvas_->setPicture(picture, {picture.fullSize().cols, picture.fullSize().rows});
            canvas_->setScale(scale);
            links_.link(*canvas_, scale, toQt(specimen).center());
        });
}

} // namespace pickglass::pilling
