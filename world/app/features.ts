import { addAvatars } from '../features/avatars/index.ts';
import { addBoards } from '../features/boards/index.ts';
import { addBracketWall } from '../features/bracket-wall/index.ts';
import { addBroadcast } from '../features/broadcast/index.ts';
import { addCoach } from '../features/coach/index.ts';
import { addCompany } from '../features/company/index.ts';
import { addDevices } from '../features/devices/index.ts';
import { addDrills } from '../features/drills/index.ts';
import { addFinesse } from '../features/finesse/index.ts';
import { addFocusView } from '../features/focus-view/index.ts';
import { addGhost } from '../features/ghost/index.ts';
import { addGuide } from '../features/guide/index.ts';
import { addHalls } from '../features/halls/index.ts';
import { addHeadset } from '../features/headset/index.ts';
import { addJourney } from '../features/journey/index.ts';
import { addLesson } from '../features/lesson/index.ts';
import { addMusic } from '../features/music/index.ts';
import { addNaming } from '../features/naming/index.ts';
import { addOrder } from '../features/order/index.ts';
import { addPlay } from '../features/play/index.ts';
import { addPositions } from '../features/positions/index.ts';
import { addProfile } from '../features/profile/index.ts';
import { addRatings } from '../features/ratings/index.ts';
import { addReplays } from '../features/replays/index.ts';
import { addScores } from '../features/scores/index.ts';
import { addSeclusion } from '../features/seclusion/index.ts';
import { addSettings } from '../features/settings/index.ts';
import { addShoulder } from '../features/shoulder/index.ts';
import { addStage } from '../features/stage/index.ts';
import { addTournament } from '../features/tournament/index.ts';
import { addVersus } from '../features/versus/index.ts';
import { addVoice } from '../features/voice/index.ts';
import { addWardrobe } from '../features/wardrobe/index.ts';
import { addWatch } from '../features/watch/index.ts';
import type { Drawn } from './visuals.ts';
import type { Toolkits } from './toolkits.ts';

/**
 * One line a feature. Each declares the parts that it uses, and can name no others. The order is that in which
 * they add their activities and their buttons in the main menu. What is returned is only for the probe.
 */
export function addFeatures(parts: Toolkits & Drawn): object {
  const boards = addBoards(parts);
  const play = addPlay(parts, boards);
  const naming = addNaming(parts, play);
  const avatars = addAvatars(parts);
  addWardrobe(parts, naming);
  const company = addCompany(parts, naming, avatars);
  const watch = addWatch(parts, boards, play, company);
  addStage(parts, boards, play, company, watch);
  const voice = addVoice(parts, company, avatars);
  const versus = addVersus(parts, play, company);
  const lesson = addLesson(parts, play);
  addDrills(parts, play);
  addFinesse(parts, play);
  const replays = addReplays(parts, boards, play, versus);
  const profiles = addProfile(parts, replays, company);
  const scores = addScores(parts, play, replays, profiles);
  addGhost(parts, boards, play, replays, scores);
  addCoach(parts, play, replays);
  addPositions(parts, play);
  addShoulder(parts, boards, play, company, watch);
  addRatings(parts, profiles);
  addDevices(parts, play, company);
  const halls = addHalls(parts, play, naming);
  addOrder(parts, company);
  const tournaments = addTournament(parts, { play, watch, replays, halls, naming });
  addSettings(parts);
  const seclusion = addSeclusion(parts);
  addFocusView(parts, seclusion);
  const music = addMusic(parts, boards);
  const journey = addJourney(parts, boards, play, seclusion, music);
  addHeadset(parts);
  addGuide(parts);
  addBracketWall(parts, tournaments);
  addBroadcast(parts, boards, halls);
  return { boards, play, seat: play.seat, replays, lesson, avatars, voice, seclusion, music, journey };
}
