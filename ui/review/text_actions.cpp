#include "ui/review/text_actions.h"

#include "app/review/guide_commands.h"
#include "ui/common/question_box.h"
#include "ui/dialogs/abstract_dialog.h"
#include "ui/dialogs/fetch_dialog.h"
#include "ui/dialogs/highlights_dialog.h"
#include "ui/review/sheet_view.h"
#include "widgets/key_cap.h"
#include "widgets/plain_text.h"

namespace tiebreak {

TextActions::TextActions(Session& session, const Menus& menus, SheetView* text, QWidget* parent)
    : QObject(parent), session_(session), text_(text)
{
    fetch_ = addAction(menus.edit, this, {"edit.fetch_abstracts", tr("Fetch Missing &Abstracts…"), tr("Ctrl+D")},
                       [this] { fetch(); });
    write_ = addAction(menus.edit, this, {"edit.abstract", tr("&Paste or Correct the Abstract…"), tr("Ctrl+Shift+D")},
                       [this] {
                           if (const std::optional<Row> row = session_.navigator.current())
                               (new AbstractDialog(session_, *row, text_))->open();
                       });
    highlights_ = addAction(menus.edit, this, {"edit.highlights", tr("&Highlights…"), tr("Ctrl+H")},
                            [this] { (new HighlightsDialog(session_.review, text_))->open(); });
    for (QAction* action : {fetch_, write_, highlights_})
        action->setEnabled(session.review.isWritable());
    text->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(text, &QWidget::customContextMenuRequested, this, &TextActions::showMenu);
}

QString TextActions::hint() const
{
    return fetch_->isEnabled() ? tr("%1 fetches abstracts from OpenAlex, and %2 lets you paste one.")
                                     .arg(keyOf(*fetch_), keyOf(*write_))
                               : QString();
}

void TextActions::fetch()
{
    if (session_.abstracts.task().isRunning()) {
        tell(text_, tr("Abstracts are being fetched"), tr("Wait for that to end, or cancel it in the status bar."));
        return;
    }
    try {
        (new FetchDialog(session_, OpenAlexAccess::fromEnvironment(), text_))->open();
    } catch (const Error& error) {
        tell(text_, tr("Abstracts cannot be fetched"), error.text());
    }
}

void TextActions::showMenu(QPoint at)
{
    constexpr qsizetype longestPhrase = 60;
    QMenu* menu = text_->createStandardContextMenu(at);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    QTextCursor cursor = text_->textCursor();
    if (!cursor.hasSelection()) {
        cursor = text_->cursorForPosition(at);
        cursor.select(QTextCursor::WordUnderCursor);
    }
    const QString phrase = splitWords(cursor.selectedText()).value(0);
    const std::vector<HighlightList> lists = withEveryColor(session_.snapshot()->guide().highlights);
    for (std::size_t list = 0;
         list < lists.size() && highlights_->isEnabled() && !phrase.isEmpty() && phrase.size() <= longestPhrase;
         ++list) {
        Guide guide = session_.snapshot()->guide();
        guide.highlights = withWordIn(lists, list, phrase);
        menu->addAction(withoutMnemonics(tr("Highlight “%1”: %2").arg(phrase, lists[list].label)), this,
                        [this, guide] { session_.review.submit(SetGuide{guide}); });
    }
    menu->addActions({highlights_, fetch_, write_});
    menu->popup(text_->viewport()->mapToGlobal(at));
}

} // namespace tiebreak
