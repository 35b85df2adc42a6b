#include "app/shell/manual_window.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace pickglass {
namespace {

constexpr QLatin1StringView manualRoot("qrc:/docs/");

/// Qt's rendering of Markdown is cramped.
void spaceOut(QTextDocument& document) {
    document.setDocumentMargin(18);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextTable* table = cursor.currentTable()) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setCellPadding(4);
            format.setBorderBrush(Qt::gray);
            table->setFormat(format);
        } else if (block.blockFormat().headingLevel() > 0) {
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(18);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window), browser_(new QTextBrowser) {
    setWindowTitle(tr("Pickglass Manual (in English)"));
    auto* contents = new QListWidget;
    contents->setFixedWidth(190);
    contents->setWordWrap(true);
    for (const char* page :
         {"walk-throughs.md", "window.md", "defects.md", "motifs.md", "pilling.md", "knitting.md", "knitting-models.md",
          "ground-truth.md", "reports.md", "files.md", "command-line.md", "figures.md"}) {
        if (QFile file(QString(":/docs/") + page); file.open(QIODevice::ReadOnly)) {
            (new QListWidgetItem(QString::fromUtf8(file.readLine()).remove('#').trimmed(), contents))
                ->setData(Qt::UserRole, page);
        }
    }
    browser_->setObjectName("manual");
    browser_->setOpenExternalLinks(true);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(browser_, 1);
    connect(contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(browser_, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        spaceOut(*browser_->document());
        scrollToHeading(source.fragment());
    });
    addAction({}, QKeySequence::Back, browser_, &QTextBrowser::backward);
    addAction({}, Qt::Key_Escape, this, &QWidget::close);
    resize(1220, 700);
}

void ManualWindow::showPage(const QString& page) {
    browser_->setFocus(); // The contents would choose their first page on getting it.
    show();
    raise();
    activateWindow();
    browser_->setSource(QUrl(manualRoot + page), QTextDocument::MarkdownResource);
    scrollToHeading(QUrl(page).fragment());
}

void ManualWindow::scrollToHeading(const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w -])");
    const QTextDocument& document = *browser_->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor) {
            document.documentLayout()->documentSize(); // Finishes the layout, and with it the scroll bar's range.
            browser_->verticalScrollBar()->setValue(qRound(document.documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

} // namespace pickglass
