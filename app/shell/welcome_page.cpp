#include "app/shell/welcome_page.h"

#include "app/shell/recent_projects.h"
#include "widgets/labels.h"

#include <QAction>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QSvgWidget>
#include <QVBoxLayout>

namespace pickglass {

WelcomePage::WelcomePage(QAction* newProject, QAction* openProject, QAction* openDemo, QWidget* parent)
    : QWidget(parent), recentHeading_(plainLabel(tr("Recent projects"), "quiet")), recent_(new QListWidget) {
    auto* logo = new QSvgWidget(":/icons/pickglass.svg");
    logo->setFixedSize(84, 84);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {newProject, openProject, openDemo}) {
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName() + "Button");
        button->setMinimumHeight(36);
        if (action == (recent::projects().isEmpty() ? openDemo : newProject)) {
            setRole(button, "primary");
        }
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button, 1);
    }
    recent_->setObjectName("recentProjects");
    recent_->setMaximumHeight(190);
    recent_->setSpacing(3);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible()) { // A click can count as an activation too.
            emit projectChosen(item->data(Qt::UserRole).toString());
        }
    };
    connect(recent_, &QListWidget::itemActivated, this, choose);
    connect(recent_, &QListWidget::itemClicked, this, choose);

    auto* column = new QWidget;
    column->setFixedWidth(560);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(10);
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    const auto addCentred = [layout](const QString& text, const char* role) {
        QLabel* label = plainLabel(text, role);
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    };
    addCentred(tr("Pickglass"), "title");
    addCentred(tr("Find defects, cut out motifs, grade pilling and chart knitting. Drop photographs or captures here "
                  "to start."),
               nullptr);
    layout->addSpacing(10);
    layout->addLayout(buttons);
    addCentred(tr("The demo project holds synthetic cloth, generated to try the program on."), "quiet");
    layout->addSpacing(10);
    layout->addWidget(recentHeading_);
    layout->addWidget(recent_);
    (new QGridLayout(this))->addWidget(column, 0, 0, Qt::AlignCenter);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& folder : recent::projects()) {
        const QString label =
            tr("%1   (%2)").arg(QDir(folder).dirName(), QDir::toNativeSeparators(QFileInfo(folder).path()));
        (new QListWidgetItem(icon("open"), label, recent_))->setData(Qt::UserRole, folder);
    }
    recentHeading_->setVisible(recent_->count() > 0);
    recent_->setVisible(recent_->count() > 0);
}

} // namespace pickglass
