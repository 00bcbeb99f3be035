#include "ui/dialogs/help_dialogs.h"

#include "app/base/application.h"
#include "app/base/tr.h"
#include "ui/common/actions.h"
#include "ui/common/form_dialog.h"
#include "widgets/key_cap.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QFormLayout>

namespace tiebreak {
namespace {

void addLine(QFormLayout* form, const QString& term, const QString& meaning)
{
    TextLabel* label = TextLabel::heading(term);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form->addRow(label, new TextLabel(meaning));
}

QFormLayout* makeForm()
{
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(4);
    return form;
}

void showInformation(const QString& title, QLayout* content, QWidget* parent)
{
    auto* dialog = new FormDialog(title, {}, parent);
    dialog->setContent(content);
    dialog->open();
}

} // namespace

void showKeys(const QMenuBar& menuBar, QWidget* parent)
{
    QFormLayout* plain = makeForm();
    QList<const QAction*> chords;
    addLine(plain, "↑ ↓", Tr::tr("Previous or next row"));
    for (const QAction* action : actionsIn(menuBar)) {
        const QKeySequence key = action->shortcut();
        if (action->objectName() == "label.choice.1")
            addLine(plain, "1 2 3 …", Tr::tr("The numbered choices"));
        if (key.isEmpty() || !action->isVisible() || action->objectName().startsWith("label.choice."))
            continue;
        // The same plain key means different things on different tabs.
        if (!isPlainKey(key))
            chords << action;
        else if (isInView(*action))
            addLine(plain, keyOf(*action), action->iconText());
    }
    QFormLayout* middle = makeForm();
    QFormLayout* right = makeForm();
    for (const QAction* action : std::as_const(chords))
        addLine(2 * middle->rowCount() < chords.size() ? middle : right, keyOf(*action), action->iconText());
    showInformation(Tr::tr("Keys"),
                    column({row({plain, 30, middle, 30, right}),
                            TextLabel::paragraph(
                                Tr::tr("In a list of classes, type a few letters and press Enter. A digit "
                                       "takes that teacher’s answer, or without teachers the class with that number."),
                                theme::Tone::Muted)},
                           12),
                    parent);
}

void showSearchHelp(QWidget* parent)
{
    QFormLayout* form = makeForm();
    addLine(form, "peer review", Tr::tr("Both words, in the title, keywords or abstract"));
    addLine(form, "\"peer review\"", Tr::tr("The phrase"));
    addLine(form, "lang:fr   type:article,preprint", Tr::tr("A field has one of these values"));
    addLine(form, "year>=2020   year:2010..2015", Tr::tr("A comparison, or a range"));
    addLine(form, "has:doi", Tr::tr("The field is not empty"));
    addLine(form, "is:labeled   is:unlabeled   is:partial   is:later", Tr::tr("Where the review stands"));
    addLine(form, "assigned:me   recheck:me   is:conflict", Tr::tr("Work in a team"));
    addLine(form, "by:coder1", Tr::tr("Labeled by this curator"));
    addLine(form, "confidence@me:low   labeled_at@me:tuesday   note@me:word", Tr::tr("Your own labels"));
    addLine(form, "is:taken   via.genre@me:codex", Tr::tr("An answer was taken from a teacher"));
    addLine(form, "genre@codex:methods   genre@final:review",
            Tr::tr("The answer of a teacher or curator, or the final one"));
    addLine(form, "genre.methods@gemma>0.5", Tr::tr("A teacher’s score"));
    addLine(form, "split:genre", Tr::tr("The teachers’ answers differ"));
    addLine(form, "genre@reference:review", Tr::tr("The final answer, or else the file’s label"));
    addLine(form, "gap>0.5   gap.genre>0.3", Tr::tr("Their scores are far apart"));
    addLine(form, "-lang:en   a OR b   ( )", Tr::tr("Not, or, grouping"));
    showInformation(Tr::tr("Searching"), form, parent);
}

void showAbout(QWidget* parent)
{
    showInformation(
        Tr::tr("About Tiebreak"),
        column({TextLabel::heading("Tiebreak " + version(), 1.4),
                new TextLabel(
                    Tr::tr("Review machine predictions and label records.\n"
                           "It uses the network only when you ask it to fetch abstracts or to connect to a team.\n\n"
                           "Free software under the GNU General Public License, version 3 only.\n\n"
                           "The five real records are from MétaCan (Ahmad Sofi-Mahmudi, 2026, CC BY 4.0),\n"
                           "with metadata from OpenAlex (CC0)."))}),
        parent);
}

} // namespace tiebreak
