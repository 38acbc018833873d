#include "gui/panes/ZoomControls.h"

#include "gui/graph/CanvasView.h"
#include "gui/panes/Commands.h"
#include "gui/widgets/Buttons.h"

#include <QBoxLayout>

namespace sw {

ZoomControls::ZoomControls(const Commands &commands, CanvasView *view)
{
    auto *percent = new QToolButton;
    percent->setAutoRaise(true);
    percent->setToolTip(commands[Command::ZoomActual]->toolTip());
    percent->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 %").arg(300)) + 16);
    connect(percent, &QToolButton::clicked, commands[Command::ZoomActual], &QAction::trigger);
    connect(view, &CanvasView::zoomChanged, percent,
            [view, percent] { percent->setText(tr("%1 %").arg(qRound(view->zoom() * 100))); });
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(glyphButton(commands[Command::ZoomOut]));
    row->addWidget(percent);
    row->addWidget(glyphButton(commands[Command::ZoomIn]));
    row->addWidget(glyphButton(commands[Command::ZoomFit]));

    const auto on = [&](Command command, auto handler) {
        connect(commands[command], &QAction::triggered, view, [view, handler] {
            if (view->isVisible())
                handler();
        });
    };
    constexpr qreal step = 1.25;
    on(Command::ZoomIn, [view] { view->setZoom(view->zoom() * step); });
    on(Command::ZoomOut, [view] { view->setZoom(view->zoom() / step); });
    on(Command::ZoomActual, [view] { view->setZoom(1); });
    on(Command::ZoomFit, [view] { view->fit(); });
}

} // namespace sw
