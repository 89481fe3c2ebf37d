import bracket from '../../assets/text/ja/bracket.json';
import coach from '../../assets/text/ja/coach.json';
import company from '../../assets/text/ja/company.json';
import controls from '../../assets/text/ja/controls.json';
import cover from '../../assets/text/ja/cover.json';
import devices from '../../assets/text/ja/devices.json';
import drills from '../../assets/text/ja/drills.json';
import faults from '../../assets/text/ja/faults.json';
import finesse from '../../assets/text/ja/finesse.json';
import hall from '../../assets/text/ja/hall.json';
import journey from '../../assets/text/ja/journey.json';
import ladder from '../../assets/text/ja/ladder.json';
import lesson from '../../assets/text/ja/lesson.json';
import looks from '../../assets/text/ja/looks.json';
import menus from '../../assets/text/ja/menus.json';
import names from '../../assets/text/ja/names.json';
import opponents from '../../assets/text/ja/opponents.json';
import order from '../../assets/text/ja/order.json';
import profile from '../../assets/text/ja/profile.json';
import room from '../../assets/text/ja/room.json';
import stage from '../../assets/text/ja/stage.json';
import tournament from '../../assets/text/ja/tournament.json';
import versus from '../../assets/text/ja/versus.json';
import voice from '../../assets/text/ja/voice.json';
import wall from '../../assets/text/ja/wall.json';
import wardrobe from '../../assets/text/ja/wardrobe.json';

export const ja = {
  ...bracket,
  ...coach,
  ...company,
  ...controls,
  ...cover,
  ...devices,
  ...drills,
  ...faults,
  ...finesse,
  ...hall,
  ...journey,
  ...ladder,
  ...lesson,
  ...looks,
  ...menus,
  ...names,
  ...opponents,
  ...order,
  ...profile,
  ...room,
  ...stage,
  ...tournament,
  ...versus,
  ...voice,
  ...wall,
  ...wardrobe,
};
