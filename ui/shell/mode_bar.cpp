#include "ui/shell/mode_bar.h"

#include "app/analysis/team/work_lists.h"
#include "app/query/terms.h"
#include "app/screening/screeners.h"
#include "ui/common/preferences.h"

#include <QActionGroup>
#include <QMenu>
#include <QPushButton>

namespace tiebreak {

ModeBar::ModeBar(Session& session, const Menus& menus, QWidget* parent)
    : Banner(theme::Tone::Plain, parent), session_(session), menu_(new QMenu(tr("&Mode"), this))
{
    setObjectName("mode");
    menus.modes.add(menu_->menuAction());
    const auto add = [&](const ActionSpec& spec, Mode mode) {
        QAction* action = tiebreak::addAction(menu_, this, spec, [this, mode] { request(mode); });
        action->setCheckable(true);
        action->setChecked(mode == session.mode());
        action->setEnabled(!session.isPreview());
        // Undo Qt's toggling of the check mark. The change may be refused, and a real one rebuilds this menu.
        connect(action, &QAction::triggered, this, [=, this] { action->setChecked(mode == session_.mode()); });
    };
    add({"mode.open", tr("&Show Everything")}, Mode::Open);
    add({"mode.blind", tr("&Blind"), tr("Ctrl+B")}, Mode::Blind);
    add({"mode.label_first", tr("&Label First, Then Reveal")}, Mode::LabelFirst);
    add({"mode.adjudicate", tr("&Adjudicate")}, Mode::Adjudicating);

    restoreOrder_ = addButton(tr("Restore the &Order"), [this] {
        const ViewSpec& spec = session_.navigator.spec();
        session_.navigator.setSpec({spec.query, sampleIn(*session_.snapshot(), spec)->orderField()},
                                   Navigator::Landing::FirstRow);
    });
    addButton(tr("S&top"), [this] { request(Mode::Open); })->setEnabled(!session.isPreview());
    connect(&session.navigator, &Navigator::viewChanged, this, &ModeBar::refresh);
    refresh();
}

void ModeBar::request(Mode mode)
{
    if (mode == session_.mode() && mode != Mode::Blind)
        return;
    if (mode == session_.mode() || mode == Mode::Open) {
        Q_EMIT modeRequested(Mode::Open, {});
    } else if (mode == Mode::Adjudicating) {
        Q_EMIT modeRequested(mode, {adjudicationQuery});
    } else {
        // The navigator drops a query or an order that names anything hidden.
        const ViewSpec& spec = session_.navigator.spec();
        const ViewSpec before = preferences::placeIn(session_.source(), mode).view;
        if (const ViewSpec& wanted = spec.query.isEmpty() ? before : spec; assignmentIn(*session_.snapshot(), wanted)) {
            Q_EMIT modeRequested(mode, ViewSpec(wanted));
            return;
        }
        const Sample* sample = sampleIn(*session_.snapshot(), spec);
        // A coder who returns to blind mode without a search continues the sample that they were coding.
        if (mode == Mode::Blind && spec.query.isEmpty())
            sample = sampleIn(*session_.snapshot(), before);
        Q_EMIT modeRequested(mode, sample ? ViewSpec{sample->query(), sample->orderField()} : spec);
    }
}

void ModeBar::refresh()
{
    const ViewSpec& spec = session_.navigator.spec();
    const Sample* sample = sampleIn(*session_.snapshot(), spec);
    const bool isOutOfOrder =
        session_.mode() == Mode::Blind && sample && (spec.sort != sample->orderField() || spec.descending);
    restoreOrder_->setVisible(isOutOfOrder);
    switch (session_.mode()) {
    case Mode::Open: setMessage({}); break;
    case Mode::Blind:
        if (isOutOfOrder)
            setMessage(
                tr("Blind. The sample is out of its shuffled order, so a half-finished one would not be random."));
        else if (const std::optional<Stage> stage = stageIn(*session_.snapshot(), spec))
            setMessage(tr("%1: you are screening as %2, and the others’ decisions are hidden.")
                           .arg(describe(*stage), session_.labeler.curator()));
        else if (const Assignment* assignment = assignmentIn(*session_.snapshot(), spec))
            setMessage(tr("Coding your share of “%1” blind: predictions and other people’s labels are hidden.")
                           .arg(assignment->name));
        else if (sample)
            setMessage(tr("Coding the sample “%1” blind: predictions and other people’s labels are hidden.")
                           .arg(sample->name));
        else if (!session_.snapshot()->samples.empty() && session_.snapshot()->assignments.empty())
            setMessage(tr("Blind, but not in a sample. To code one, stop and use the Audit tab."));
        else
            setMessage(tr("Blind: predictions and other people’s labels are hidden."));
        break;
    case Mode::LabelFirst:
        setMessage(
            tr("Label first: a record’s predictions appear once your label is saved, unless it is in a sample."));
        break;
    case Mode::Adjudicating:
        setMessage(session_.codebook().screening
                       ? tr("Settling conflicts: your decision counts, and the screeners’ own stay on record.")
                       : tr("Adjudicating: your decision is stored beside the coders’ labels, which stay. Predictions "
                            "are hidden."));
    }
}

} // namespace tiebreak
