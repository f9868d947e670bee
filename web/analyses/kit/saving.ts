import type { Session } from '../../study/session.ts';
import { download } from '../../ui/files.ts';

export async function saveWorkspace(session: Session): Promise<void> {
  const { workspaceOf } = await import('../../study/workspace.ts');
  const file = await workspaceOf(session);
  download(file.name, file);
  session.markSaved();
}
