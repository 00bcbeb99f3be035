#include "ui/dialogs/highlights_dialog.h"

#include "app/review/guide_commands.h"
#include "ui/common/highlight_format.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tiebreak {

HighlightsDialog::HighlightsDialog(LiveReview& review, QWidget* parent)
    : StoringDialog(review, tr("Highlights"), parent), guide_(review.snapshot()->guide())
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(1, 28 * fontMetrics().height());
    for (const HighlightList& list : withEveryColor(guide_.highlights)) {
        const int row = static_cast<int>(editors_.size());
        const ListEditor& editor = editors_.emplace_back(
            ListEditor{list.color, new QLineEdit(list.label), makeTextBox(list.words.join(", "), row < 2 ? 4 : 2)});
        QPalette tinted = editor.label->palette();
        tinted.setBrush(QPalette::Base, highlightFormat(list.color, tinted).background());
        editor.label->setPalette(tinted);
        editor.label->setAccessibleName(tr("Name of list %1").arg(row + 1));
        editor.words->setAccessibleName(list.label);
        grid->addWidget(editor.label, row, 0, Qt::AlignTop);
        grid->addWidget(editor.words, row, 1);
    }
    setContent(
        column({TextLabel::paragraph(tr("Separate words and phrases by commas. Whole words are marked, whatever their "
                                        "case and accents, and random* marks any that begins so. The lists go "
                                        "into blind packs with the codebook.")),
                grid},
               10));
    editors_.front().words->setFocus();
    editors_.front().words->moveCursor(QTextCursor::End);
}

void HighlightsDialog::accept()
{
    guide_.highlights.clear();
    for (const ListEditor& editor : editors_) {
        if (const QStringList words = splitWords(editor.words->toPlainText()); !words.isEmpty())
            guide_.highlights.push_back({editor.label->text().simplified(), editor.color, words});
    }
    storeAndClose(SetGuide{guide_});
}

} // namespace tiebreak
