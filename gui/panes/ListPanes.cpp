#include "gui/panes/ListPanes.h"

#include "gui/widgets/RowView.h"
#include "gui/widgets/WhenInSight.h"

namespace sw {

StepsPane::StepsPane(const Studio &studio) : Pane(tr("Progress"))
{
    ResourceModel *model = studio.session->resources();
    auto *view = new RowView(model);
    view->setRootIsDecorated(true);
    view->setUniformRowHeights(true);
    view->share(studio.selection);
    addView(view);
    const auto refresh = [this, model, view] {
        constexpr int mostUnfolded = 5;
        if (model->rowCount() == 0)
            return showPlaceholder({"resource", tr("The file's resources are listed here.")});
        for (int row = 0; row < model->rowCount(); ++row) {
            if (const int members = model->rowCount(model->index(row, 0));
                members > 0 && members <= mostUnfolded)
                view->expand(model->index(row, 0));
        }
        showContent();
    };
    auto *lazily = new WhenInSight(this, refresh);
    lazily->setParent(this);
    connect(model, &ResourceModel::modelReset, lazily, &WhenInSight::request);
    refresh();
}

ActivityPane::ActivityPane(const Studio &studio) : Pane(tr("Activity"))
{
    RowModel *model = studio.session->log();
    auto *view = new RowView(model);
    view->setUniformRowHeights(true);
    view->lead(studio.selection);
    view->followTail();
    addView(view);
    const auto showEmpty = [this] {
        showPlaceholder({"activity", tr("Each step of a run is logged here.")});
    };
    connect(model, &RowModel::modelReset, this, showEmpty);
    connect(model, &RowModel::rowsInserted, this, &ActivityPane::showContent);
    showEmpty();
}

} // namespace sw
