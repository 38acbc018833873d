#pragma once

#include "gui/convert/ConvertTools.h"
#include "services/convert/Conversions.h"

#include <QWidget>

class QButtonGroup;
class QVBoxLayout;

namespace sw {

class Label;
class PathField;
class ProjectReader;

/// The wizard's first page: what to import, and where the stack file goes.
class SourcePage final : public QWidget {
    Q_OBJECT

public:
    enum class Source { Terraform, Heat, Rke, Project };

    SourcePage(ConvertTools tools, Source source);

    Source source() const;
    /// For any source but a project.
    ForeignFiles files() const;
    ProjectReader *reader() const { return m_reader; }
    QString outPath() const;
    bool isComplete() const;
    void focusFirstField();

signals:
    void changed();

private:
    QWidget *makeTerraformForm();
    QWidget *makeHeatForm();
    QWidget *makeRkeForm();
    QWidget *makeProjectForm();
    void addEnvironmentField();
    void describeFolder();
    QString suggestedOutPath() const;
    void refresh();

    ConvertTools m_tools;
    QButtonGroup *m_sources;
    QWidgetList m_forms;
    PathField *m_folder;
    PathField *m_state;
    PathField *m_template;
    QList<PathField *> m_environments;
    QVBoxLayout *m_environmentRows;
    PathField *m_cluster;
    ProjectReader *m_reader;
    PathField *m_out;
    Label *m_folderHelp;
};

} // namespace sw
