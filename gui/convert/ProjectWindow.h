#pragma once

#include "gui/convert/ConvertTools.h"
#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"
#include "model/convert/cloud/CloudImport.h"

class QPlainTextEdit;

namespace sw {

class CanvasView;
class Label;
class ProjectReader;
class TopologyScene;

/// A live project as a topology to look at. It draws an import of everything, which it writes nowhere. It
/// deletes itself.
class ProjectWindow final : public QWidget {
    Q_OBJECT

public:
    ProjectWindow(ConvertTools tools, QWidget *parent);
    ~ProjectWindow() override;

signals:
    void importWanted(const QString &cloud);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Body;
    struct Drawing {
        Result<convert::Conversion> conversion;      ///< With no files if the project is empty.
        QHash<QString, convert::Importable> objects; ///< By ID.
    };

    static Drawing drawingOf(const convert::Inventory &inventory, const QString &path);

    QLayout *makeBar();
    QWidget *makeSidebar();
    void read();
    void follow(const Result<convert::Inventory> &inventory);
    void draw(const Drawing &drawing);
    void fail(const Diagnostics &why);
    void listResources();
    void followSelection();

    ConvertTools m_tools;
    StackSession m_session;
    Selection m_selection;
    Commands m_commands{this};
    RowModel m_rows;
    QList<convert::Omission> m_undrawn;
    QHash<QString, convert::Importable> m_objects;
    quint64 m_readings = 0;
    ProjectReader *m_reader;
    QAction *m_refresh;
    QAction *m_import;
    Label *m_project;
    TopologyScene *m_scene;
    CanvasView *m_view;
    QPlainTextEdit *m_details;
    Body *m_body = nullptr;
};

} // namespace sw
