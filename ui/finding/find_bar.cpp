#include "ui/finding/find_bar.h"

#include "app/review/setting_commands.h"
#include "ui/common/name_dialog.h"
#include "ui/finding/facet_pane.h"
#include "ui/finding/id_dialog.h"
#include "ui/finding/search_box.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <QToolButton>

namespace tiebreak {
namespace {

QToolButton* buttonFor(QAction* action, Qt::ArrowType arrow = Qt::NoArrow)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setArrowType(arrow);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

FindBar::FindBar(Session& session, const Menus& menus, QWidget* parent)
    : QWidget(parent),
      session_(session),
      search_(new SearchBox(session.navigator)),
      facets_(new FacetPane(session.navigator, this))
{
    Navigator* navigator = &session.navigator;
    facets_->hide();
    tiebreak::addAction(menus.edit, this, {"edit.search", tr("&Search"), QKeySequence::Find},
                        [this] { search_->begin(); });
    tiebreak::addAction(menus.edit, this, {"edit.ids", tr("Find by &Id or DOI…"), tr("Ctrl+G")},
                        [=, this] { (new IdDialog(*navigator, this))->open(); });
    QAction* filters =
        tiebreak::addAction(menus.viewOfTable, this, {"view.filters", tr("F&ilters"), tr("Ctrl+L")}, [this] {
            facets_->setVisible(facets_->isHidden());
            if (facets_->isHidden())
                Q_EMIT left();
            else
                facets_->setFocus();
        });
    filters->setCheckable(true);
    QAction* back =
        tiebreak::addAction(menus.viewOfTable, this, {"view.back", tr("&Back to the Previous View"), tr("Alt+Left")},
                            [=] { navigator->showEarlierView(); });
    QAction* forward = tiebreak::addAction(menus.viewOfTable, this, {"view.forward", tr("For&ward"), tr("Alt+Right")},
                                           [=] { navigator->showLaterView(); });
    auto* views = new QMenu(tr("Saved &Views"), this);
    views->menuAction()->setIconText(tr("Views"));
    menus.viewOfTable.add(views->menuAction());
    QToolButton* viewsButton = buttonFor(views->menuAction());
    viewsButton->setPopupMode(QToolButton::InstantPopup);
    setLayout(row({buttonFor(back, Qt::LeftArrow), buttonFor(forward, Qt::RightArrow), buttonFor(filters), 4,
                   Grow{search_}, 4, viewsButton},
                  0));

    connect(search_, &SearchBox::left, this, &FindBar::left);
    connect(views, &QMenu::aboutToShow, this, [this, views] { listSavedViews(views); });
    connect(navigator, &Navigator::viewChanged, this, [=] {
        back->setEnabled(navigator->hasEarlierView());
        forward->setEnabled(navigator->hasLaterView());
    });
}

void FindBar::listSavedViews(QMenu* menu)
{
    menu->clear();
    const bool isWritable = session_.review.isWritable() && session_.mode() == Mode::Open;
    menu->addAction(tr("&Save This View…"), this, &FindBar::saveCurrentView)->setEnabled(isWritable);
    QAction* separator = menu->addSeparator();
    for (const auto& saved : savedViews(*session_.review.state().settings)) {
        const QString name = withoutMnemonics(saved.first);
        menu->addAction(name, this,
                        [this, saved] { session_.navigator.setSpec(saved.second, Navigator::Landing::FirstRow); });
        if (saved.second != session_.navigator.spec() || !isWritable)
            continue;
        menu->insertAction(separator, menu->addAction(tr("&Remove “%1”").arg(name), this, [this, saved] {
            session_.review.submit(SaveView{saved.first});
        }));
    }
}

void FindBar::saveCurrentView()
{
    const NameRequest request{
        .heading = tr("Save this view as"),
        .explanation = tr("The search and the order are kept with the review."),
        .objection = [views = savedViews(*session_.review.state().settings)](const QString& name) {
            return views.contains(name) ? tr("A view has this name already.") : QString();
        }};
    askName(request, this, [this, spec = session_.navigator.spec()](const QString& name) {
        session_.review.submit(SaveView{name, spec});
    });
}

} // namespace tiebreak
